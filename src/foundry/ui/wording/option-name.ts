import { t } from "../../host/language";

export const optionKindName = (type: string): string => t(`JINKEI.options.type.${type}`);
