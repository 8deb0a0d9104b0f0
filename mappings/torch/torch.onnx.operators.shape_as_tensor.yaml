api: torch.onnx.operators.shape_as_tensor
alias_of: torch._shape_as_tensor
