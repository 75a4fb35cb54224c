"""The abilities of traits, which the cards of content/traits/ define.

`conditions` and `modifiers` are pure, so the rules, the odds and the bots all ask them. `reactions` runs
the abilities that do something, and `effects` has one small function for each thing that they can do.
"""
