"""Running a call in torch and in Paddle, and measuring how the results differ.

All but `pool` run in the frameworks' interpreter, which may be Python 3.10 and has NumPy but none
of mapdoc's other packages. Whether a difference is acceptable is for the caller to judge.

A side is `torch` or `paddle`. Here and in `verify/probes/`, `ours` is torch's result and `theirs`
is Paddle's.
"""
