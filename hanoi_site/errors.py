"""The library's own error. It stands apart, so that naming it starts nothing."""


class EngineError(RuntimeError):
    """The process that runs the checker and the search could not start, or has stopped."""
