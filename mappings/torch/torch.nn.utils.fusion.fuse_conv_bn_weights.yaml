api: torch.nn.utils.fusion.fuse_conv_bn_weights
alias_of: torch.nn.utils.fuse_conv_bn_weights
