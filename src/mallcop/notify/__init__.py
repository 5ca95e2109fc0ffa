"""Route findings, apply the balance policy, summarise, deliver and record."""
