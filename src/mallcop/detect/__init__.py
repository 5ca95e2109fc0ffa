"""Turn events into findings: Sigma rules, correlations, baselines and incidents."""
