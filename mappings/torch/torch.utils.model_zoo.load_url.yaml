api: torch.utils.model_zoo.load_url
alias_of: torch.hub.load_state_dict_from_url
