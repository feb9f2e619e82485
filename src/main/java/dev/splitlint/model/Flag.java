package dev.splitlint.model;

import org.jspecify.annotations.Nullable;

/** A finding that has been reported, and can still be added to. */
public interface Flag {
  /** Offers a fix; the first that can be applied is preferred. Null offers nothing. */
  Flag fix(@Nullable Change change);

  /** Adds a plan's advice to the message, and its changes to the fixes. */
  Flag suggest(@Nullable Plan plan);

  /** If any premise is only assumed, says so in the message and makes an error a warning. */
  Flag restsOn(Premise... premises);
}
