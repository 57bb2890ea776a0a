"""The pages for a class's work: marking, the odds and tournaments."""
