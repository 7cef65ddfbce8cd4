"""Where each chapter of the reference gets its entries."""
