"""An agent as read by others: worked out in full, searched, or with secrets left out."""
