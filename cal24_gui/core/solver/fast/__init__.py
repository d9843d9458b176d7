"""The fast search, for + − × ÷ on whole cards."""
