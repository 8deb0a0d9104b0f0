api: torch.Tag
url: https://docs.pytorch.org/docs/stable/torch.html#torch.Tag
description:
  zh: 枚举：注册自定义算子时描述其性质的标签。
  en: An enumeration of tags that describe a custom operator when it is registered.
state: removable
reason:
  zh: Paddle 的自定义算子不带这样的标签。删去 `tags` 参数。
  en: Custom operators in Paddle carry no such tags. Delete the `tags` argument.
