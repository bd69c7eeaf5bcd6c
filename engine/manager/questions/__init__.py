"""The questions that a manager asks himself, and what he looks at to answer each.

A factor is listed with the values at which it has a weight, in the order in which it is read. After
any change here, count the weights again with `python -m benchmarks.habits`.
"""
