"""The three lessons as plain data: their steps, their questions and their marking."""
