"""Marking a paper, and what an exam's attempts and editions come to."""
