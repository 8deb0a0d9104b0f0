api: torchvision.transforms.v2.functional.elastic_transform
alias_of: torchvision.transforms.v2.functional.elastic
