package dev.splitlint.engine;

import java.util.ArrayList;
import java.util.List;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** One of the tests between a pattern's brackets. */
record Constraint(PatternDescr pattern, BaseDescr test) {
  static List<Constraint> allIn(PackageDescr file) {
    List<Constraint> found = new ArrayList<>();
    file.getRules().forEach(rule -> gather(rule.getLhs(), found));
    return found;
  }

  private static void gather(@Nullable Object element, List<Constraint> found) {
    if (element instanceof PatternDescr pattern) {
      pattern.getDescrs().forEach(test -> found.add(new Constraint(pattern, test)));
      gather(pattern.getSource(), found);
    } else if (element instanceof AccumulateDescr accumulate) {
      gather(accumulate.getInput(), found);
    } else if (element instanceof CollectDescr collect) {
      gather(collect.getInputPattern(), found);
    } else if (element instanceof ConditionalElementDescr group) {
      group.getDescrs().forEach(inner -> gather(inner, found));
    }
  }

  String text() {
    return String.valueOf(test.getText());
  }

  int line() {
    return test.getLine();
  }

  void remove() {
    pattern.getDescrs().removeIf(each -> each.getStartCharacter() == test.getStartCharacter());
  }
}
