"""The Marking page: from the course's download to its gradebook."""
