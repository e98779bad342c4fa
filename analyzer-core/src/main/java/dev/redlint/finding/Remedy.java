package dev.redlint.finding;

/** The change to the code that a rule names for one finding. Only the fixes look inside it. */
public interface Remedy {
    Remedy NONE = new Remedy() {};
}
