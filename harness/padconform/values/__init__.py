"""Frozen values and their ids: cases, cells, results, dtypes, schedules."""
