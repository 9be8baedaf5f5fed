"""Runs Windows programs under Wine. All that makes up for Wine's gaps is here, and none of it is shipped."""
