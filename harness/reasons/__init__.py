"""Checking the coach's reasons: each kind of sentence is put to the rules by brute force."""
