"""The rules within reach: the reference, the printed aids, and auditing and printing files."""
