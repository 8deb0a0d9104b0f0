api: torch.nn.quantized.FloatFunctional
description:
  zh: 把加法、拼接等包成模块，以便量化时统计范围。
  en: Wraps addition, concatenation and the like in a module, so that quantisation can observe them.
signature: ()
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.nn.quantized.FloatFunctional().add_relu(x, x)
    paddle: result = F.relu(x + x)
