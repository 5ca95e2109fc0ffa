"""Keep a conversation's history within the model's budget."""
