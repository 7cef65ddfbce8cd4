"""An agent in service: sessions played, advancement, and moving between tables."""
