"""Rigs for events."""
