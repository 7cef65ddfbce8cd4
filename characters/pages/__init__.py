"""What each of an agent's pages shows. They read, and never write."""
