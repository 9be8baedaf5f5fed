"""The rules that a board of lights may have."""

from enum import StrEnum


class Goal(StrEnum):
    OFF = "off"
    ON = "on"
    EITHER = "either"


class Edges(StrEnum):
    FLAT = "flat"
    WRAPPED = "wrapped"
