name: Points Out of Range
type: scoring
