"""The criteria of golf, each judged from what the witnesses saw."""
