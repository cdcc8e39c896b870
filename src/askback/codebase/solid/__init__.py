"""The solid theme."""
