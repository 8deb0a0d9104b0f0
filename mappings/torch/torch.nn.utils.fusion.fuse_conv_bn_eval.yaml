api: torch.nn.utils.fusion.fuse_conv_bn_eval
alias_of: torch.nn.utils.fuse_conv_bn_eval
