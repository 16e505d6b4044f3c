# A dialogue short. `shorts talk FILE --takes 3 --draft` shoots three takes and cuts the best.
kind: talk
hook: I asked a farmer *for directions*
point: The farmer is no help at all   # what a good take shows, for a live model to judge
score: {want: [turnip], max_length: 40s}
scenario:
  stage: meadow
  cast:
    hero: {is: hero, at: [0, 0], facing: farmer, stance: idle}
    farmer:
      is: peasant
      at: [0, 1.8]
      facing: hero
      persona: You are a farmer who turns every subject to turnips.   # a live model plays this
      scripted:                                                       # and without one, this speaks
        thinks: 2s
        rules:
          - hears: tower, way
            says: [Left at the big turnip., Never been. No turnips there.]
        otherwise: [I only know turnips.]
  steps:
    - say: {by: hero, text: "Which way to the tower?"}
    - await: reply
    - wait: 1s
