format: 1
title: Lists
type: output-only
checker: lines
