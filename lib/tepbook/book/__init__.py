"""Execute chapters, keep the ledger of claims and build the site."""

lazy from tepbook.book.atlas.atlas import Atlas as Atlas
lazy from tepbook.book.checks.homework import Homework as Homework
lazy from tepbook.book.claims.ledger import Ledger as Ledger
lazy from tepbook.book.contest import challenge as challenge
lazy from tepbook.book.curve import SpecificationCurve as SpecificationCurve
lazy from tepbook.book.results import Recording as Recording
lazy from tepbook.book.tables import table as table
lazy from tepbook.book.values import expect as expect
lazy from tepbook.book.values import record as record
lazy from tepbook.support.twins import observe as observe
lazy from tepbook.support.twins import shrunk as shrunk
lazy from tepbook.support.twins import sized as sized
lazy from tepbook.support.twins import slow_step as slow_step

__all__ = [name for name in dir() if not name.startswith("_")]
