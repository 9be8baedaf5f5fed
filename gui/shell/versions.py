"""Which versions are running."""


def version(package: str) -> str:
    from importlib import metadata  # too slow to import for start-up

    return metadata.version(package)
