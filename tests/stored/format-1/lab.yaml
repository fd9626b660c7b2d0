format: 1
extends: guess-100
rubric:
  style: {points: 2, manual: true}
late: {due: 2026-12-01, per-day: 10%}
