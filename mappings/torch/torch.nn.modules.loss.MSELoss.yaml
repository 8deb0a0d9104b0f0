api: torch.nn.modules.loss.MSELoss
alias_of: torch.nn.MSELoss
