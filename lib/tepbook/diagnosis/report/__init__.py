"""The report on a diagnosis."""

lazy from tepbook.diagnosis.report.page import Report as Report
