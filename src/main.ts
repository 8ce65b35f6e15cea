import "../styles/jinkei.scss";
