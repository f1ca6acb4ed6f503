"""The league's facts as plain values, and the rules for writing them down."""
