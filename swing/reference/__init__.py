"""The rules outside any campaign: auditing and printing files."""
