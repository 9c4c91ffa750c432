"""Lists what each interface promises, as lines of text to compare with those in released/.

A line is worded so that it survives every compatible change. Where an addition would break
callers, as a new variant of an exhaustive enum does, one line names the whole set.
"""
