api: torch.cosine_similarity
alias_of: torch.nn.functional.cosine_similarity
