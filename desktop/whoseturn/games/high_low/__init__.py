"""High-Low: who finds the secret number first?"""
