"""The state behind the window, with no widgets: document, answers, playback and play."""
