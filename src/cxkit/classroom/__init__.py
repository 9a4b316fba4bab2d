"""A tournament for a class: each agent is also checked and reviewed, for its author."""
