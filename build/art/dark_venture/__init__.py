"""The drawings of Dark Venture: pulp fantasy in violet, orange and acid green."""
