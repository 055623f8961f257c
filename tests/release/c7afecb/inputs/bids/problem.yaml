name: Bids
type: scoring
validation: custom score
