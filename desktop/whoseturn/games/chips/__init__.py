"""Chips, also known as Fibonacci Nim."""
