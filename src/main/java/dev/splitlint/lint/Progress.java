package dev.splitlint.lint;

/** Hears how far a run has come. It is called from several threads. */
public interface Progress {
  Progress NONE =
      new Progress() {
        @Override
        public void update(int done, int total) {}
      };

  void update(int done, int total);
}
